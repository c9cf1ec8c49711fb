"""The pages that anyone may read, rendered from the read models that the API answers with."""
