"""The main journeys in WebKit and Firefox, whose system builds Playwright cannot drive."""
