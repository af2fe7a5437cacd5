FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/.env.example ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/demo demo
COPY --from=build /app/languages/*.yaml languages/
RUN mkdir data && chown node data
USER node
# Off loopback, the desk starts only with CUSTOMER_TOKEN_SECRET and OPERATOR_TOKEN set.
ENV HOST=0.0.0.0
EXPOSE 3000
VOLUME /app/data
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
