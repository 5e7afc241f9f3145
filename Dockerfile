FROM node:26 AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN npm init --yes && npm install /tmp/surehop-*.tgz

FROM node:26-slim
COPY --from=build /app /app
ENV PATH=/app/node_modules/.bin:$PATH NODE_ENV=production SUREHOP_HOST=0.0.0.0
# The default SQLite store is /var/lib/surehop/data/surehop.db.
RUN install --directory --owner node --group node /var/lib/surehop
WORKDIR /var/lib/surehop
VOLUME /var/lib/surehop
USER node
EXPOSE 3000
ENTRYPOINT ["surehop"]
CMD ["serve"]
