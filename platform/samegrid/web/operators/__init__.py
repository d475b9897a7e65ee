"""Who gets into the admin. Apart from `admin`, whose pages need the site to exist already."""
