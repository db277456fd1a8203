"""Workbooks and documents: a reader for each format, which fills a `Sheet` or lists paragraphs."""
