FROM python:3.11-slim AS build
RUN python -m venv /opt/gammonhall
COPY . /source
RUN /opt/gammonhall/bin/pip install --no-cache-dir --only-binary :all: -c /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/gammonhall /opt/gammonhall
RUN useradd --uid 10001 --create-home gammonhall && install -d -m 700 -o gammonhall /data
USER 10001
ENV PATH=/opt/gammonhall/bin:$PATH GAMMONHALL_HOST=0.0.0.0 GAMMONHALL_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=5)"]
ENTRYPOINT ["gammonhall"]
CMD ["serve"]
