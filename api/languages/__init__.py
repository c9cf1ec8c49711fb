"""The languages that we speak: English, and one for each `.po` file here."""
