"""What all routes need of HTTP: problems, limits, caching, paging and streams."""
