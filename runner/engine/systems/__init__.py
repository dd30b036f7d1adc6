"""The three ways to resolve a volley. Each takes a `Volley` and gives an `Outcome`, and applies nothing."""
