"""The Samegrid site and command. Importing this package loads no Django."""
