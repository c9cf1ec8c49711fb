"""The pages: rendered on the server for the public, and driven by the API for officials."""
