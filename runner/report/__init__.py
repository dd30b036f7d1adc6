"""Results turned into Markdown, SVG and JSON. The wording lives in `templates/`."""
