"""Read models, built from the events and disposable."""
