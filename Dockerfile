FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY app app
COPY migrations migrations
COPY static static
RUN python -m venv /opt/crownhead \
    && /opt/crownhead/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/crownhead /opt/crownhead
RUN useradd --uid 1000 --create-home crownhead && install -d -o crownhead /data
USER 1000
# Kernels are compiled for the processor that runs them, so their cache is in the volume.
ENV PATH=/opt/crownhead/bin:$PATH \
    XDG_CACHE_HOME=/data/cache \
    CROWNHEAD_DB=/data/crownhead.db \
    CROWNHEAD_HOST=0.0.0.0 \
    CROWNHEAD_PORT=8000 \
    CROWNHEAD_NO_BROWSER=true
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"CROWNHEAD_PORT\"]}/api/health')"]
CMD ["crownhead", "serve"]
