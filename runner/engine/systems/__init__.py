"""The three ways to resolve a volley. Each module has `resolve(volley) -> Outcome`."""
