"""Compiles each solver module that has a `.pxd` beside it. The rest is in pyproject.toml."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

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
# As quick to run as Python's own flags, and far quicker to build.
FLAGS = ["-O2", "-g0"] if os.name == "posix" and "-O" not in os.environ.get("CFLAGS", "") else []


class BuildSolvers(build_ext):  # type: ignore[misc]
    """All or none: a compiled module cannot use an uncompiled one's C functions."""

    def build_extensions(self) -> None:
        if not self._has_compiler():
            self.warn("No C compiler, or no Python headers: the solvers will run as plain Python.")
            self.extensions: list[Extension] = []
            return
        translations = cythonize(
            self.extensions,
            compiler_directives=DIRECTIVES,
            include_path=[str(SOLVERS)],
            build_dir="build",
        )
        sources = {translation.name: translation.sources for translation in translations}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
        super().build_extensions()

    def _has_compiler(self) -> bool:
        with TemporaryDirectory() as folder:
            trial = Path(folder, "trial.c")
            trial.write_text("#include <Python.h>\nint trial;\n")
            try:
                objects = self.compiler.compile([str(trial)], output_dir=folder)
                self.compiler.link_shared_object(objects, "trial.so", output_dir=folder)
            except (BaseError, CCompilerError, OSError):
                return False
        return True


def solver_extension(declarations: Path) -> Extension:
    name = ".".join(declarations.relative_to(SOLVERS).with_suffix("").parts)
    return Extension(name, [declarations.with_suffix(".py").as_posix()], extra_compile_args=FLAGS)


setup(
    ext_modules=[solver_extension(path) for path in sorted(SOLVERS.rglob("*.pxd"))],
    cmdclass={"build_ext": BuildSolvers},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
