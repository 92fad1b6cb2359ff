"""How notices are said: characters, models, the fact guard and skills."""
