"""The document tree as Markdown, HTML, PDF or terminal text. Each renderer escapes at the last step."""
