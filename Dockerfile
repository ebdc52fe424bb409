FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && useradd --create-home --home-dir /data wordler
USER wordler
WORKDIR /data
VOLUME /data
ENTRYPOINT ["wordler"]
CMD ["serve"]
