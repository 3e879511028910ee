"""Building the studio's page. None of this goes into it."""
