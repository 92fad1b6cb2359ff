"""From a sentence to a request, or to nothing where the sentence is not ours."""
