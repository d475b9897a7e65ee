"""Static addresses carry a digest of all the files, so browsers can keep them for good."""

import hashlib
from pathlib import Path

import django

import samegrid_frontend


def static_version() -> str:
    root = Path(samegrid_frontend.__file__).parent
    digest = hashlib.sha256(django.__version__.encode())  # The admin site has files too.
    for path in sorted([*root.glob("static/**/*"), *root.glob("joining/*.py")]):
        if path.is_file():
            digest.update(path.relative_to(root).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]
