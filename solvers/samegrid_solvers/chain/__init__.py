"""Chain's generator, its two exact searches and its atlas."""
