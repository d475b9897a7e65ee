"""What every request passes through. infra/settings.py gives the order."""
