FROM python:3.13-slim

ENV KAERU_HOST=0.0.0.0 KAERU_PORT=8000 PYTHONUNBUFFERED=1
WORKDIR /srv/kaeru

COPY requirements.txt .
RUN python -m pip install --no-cache-dir --only-binary :all: -r requirements.txt

COPY . .
RUN python -m compileall -q .

USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['KAERU_PORT'])); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["python", "app.py"]
