FROM python:3.13-slim

ENV KAERU_HOST=0.0.0.0 PYTHONUNBUFFERED=1
WORKDIR /srv/kaeru

COPY requirements.txt .
RUN python -m pip install --no-cache-dir --only-binary :all: -r requirements.txt

COPY . .
# A checkout made under a strict umask would be closed to the user below.
RUN python -m compileall -q . && chmod -R a+rX .

USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s \
    CMD ["python", "-c", "import app; from kaeru.cli import health; health.check()"]
ENTRYPOINT ["python", "app.py"]
