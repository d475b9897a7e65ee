"""Compiles each solver module that has a `.pxd` beside it. The rest is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

SOLVERS = Path("solvers")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; C types are in the .pxd.
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "wraparound": False,
}

sources = [declarations.with_suffix(".py") for declarations in sorted(SOLVERS.rglob("*.pxd"))]
extensions = cythonize(
    [
        Extension(".".join(source.relative_to(SOLVERS).with_suffix("").parts), [source.as_posix()])
        for source in sources
    ],
    compiler_directives=DIRECTIVES,
    include_path=[str(SOLVERS)],
    build_dir="build",
)
for extension in extensions:
    extension.optional = True  # With no C compiler the same source runs as Python.
    if os.name == "posix":
        extension.extra_compile_args = ["-O2", "-g0"]  # As quick to run, and far quicker to build.

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
