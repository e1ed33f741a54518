FROM python:3.11-slim

# A Docker Space runs its container as user 1000.
RUN useradd --create-home --uid 1000 shelftalk
WORKDIR /app

COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt "psycopg[binary]>=3.3,<4"

COPY . .
RUN python -m compileall -q .

USER shelftalk
ENV SHELFTALK_HOME=/home/shelftalk/data
# Made here so that a volume mounted on it belongs to this user. The encoder is fetched once, into the image.
RUN mkdir -m 700 "$SHELFTALK_HOME" && python -c "from tools.text.encoder import encoder; encoder()"

EXPOSE 7860
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:7860/ready')"]
CMD ["python", "app.py", "--host", "0.0.0.0"]
