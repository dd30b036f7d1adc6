"""YAML files as people type them, turned into tidy, validated data that remembers its lines."""
