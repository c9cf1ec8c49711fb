# From the top of the checkout: docker build -f deploy/Dockerfile -t tuomari .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/tuomari UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
WORKDIR /src
COPY pyproject.toml uv.lock README.md ./
COPY api api
COPY cli cli
COPY domain domain
COPY formats formats
COPY ledger ledger
COPY projections projections
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 tuomari && install -d -o tuomari /data
COPY --from=build /opt/tuomari /opt/tuomari
ENV PATH=/opt/tuomari/bin:$PATH TUOMARI_DB=/data/tuomari.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["tuomari"]
CMD ["serve", "--host", "0.0.0.0"]
