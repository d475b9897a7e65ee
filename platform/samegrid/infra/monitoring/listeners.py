"""Notes each request or task that ended because the two solvers disagreed."""

import sys
from contextlib import suppress

from celery.signals import task_failure
from django.core.signals import got_request_exception
from django.db import DatabaseError, InterfaceError

from samegrid.infra.monitoring.models import ProofFailure
from samegrid_solvers.proof import SolversDisagree


def _note(exception: BaseException | None = None, **_: object) -> None:
    if isinstance(fault := exception or sys.exception(), SolversDisagree):
        with suppress(DatabaseError, InterfaceError):  # The fault is logged in any case.
            ProofFailure.objects.create(detail=str(fault))


got_request_exception.connect(_note)
task_failure.connect(_note)
