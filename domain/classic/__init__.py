"""Tabletop Blood Bowl under the LRB6/CRP rules."""
