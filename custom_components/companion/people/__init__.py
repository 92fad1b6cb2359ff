"""Who lives here, how each is reached, who is home and who is away."""
