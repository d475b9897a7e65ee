# Built from the top of the repository: docker build --file deploy/Dockerfile .
FROM python:3.11-slim-bookworm AS build

# Debian keeps only a package's latest version, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY constraints.txt ./
# Each version is pinned in constraints.txt.
# hadolint ignore=DL3013
RUN pip install --no-cache-dir --constraint constraints.txt setuptools Cython

COPY . .
RUN pip wheel --no-cache-dir --no-deps --no-build-isolation --wheel-dir /wheels . \
    && python -m venv /opt/samegrid \
    && /opt/samegrid/bin/pip install --no-cache-dir --constraint constraints.txt /wheels/*.whl


FROM python:3.11-slim-bookworm

# The fonts are for names on cards.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data samegrid \
    && install --directory --owner samegrid --group samegrid --mode 700 /data

COPY --from=build /opt/samegrid /opt/samegrid
ENV PATH=/opt/samegrid/bin:$PATH SAMEGRID_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["samegrid"]
CMD ["serve", "--host", "0.0.0.0"]
