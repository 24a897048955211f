# Any image with Python 3.11 or newer, and its venv module, will do.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements requirements
# The tools live in an environment of their own, which stays behind in this stage.
RUN python3 -m venv /tools \
    && python3 -m venv --without-pip /opt/tapete \
    && /tools/bin/pip install -r requirements/build.txt \
    && /tools/bin/pip --python /opt/tapete/bin/python install --no-deps -r requirements/postgres.txt \
    && find /opt/tapete -type d -path '*/numpy/*' -name tests -prune -exec rm -r {} +
COPY . .
RUN /tools/bin/hatchling build --target wheel \
    && /tools/bin/pip --python /opt/tapete/bin/python install --no-deps dist/*.whl

FROM ${BASE_IMAGE}
COPY --from=build /opt/tapete /opt/tapete
RUN mkdir /data && chown 10001:10001 /data
ENV PATH=/opt/tapete/bin:$PATH TAPETE_DATABASE_URL=sqlite:////data/tapete.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["tapete", "serve", "--host", "0.0.0.0"]
