"""Printing from the site: single sheets for the browser to print, and booklets as PDF."""
