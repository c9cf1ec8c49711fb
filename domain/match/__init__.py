"""The Match aggregate: its docket of reports, disputes and corrections."""
