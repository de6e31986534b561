# The full image has the compiler that better-sqlite3 needs when no prebuilt binary can be fetched.
FROM node:22-bookworm AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts
# prisma and typescript are optional peers of @prisma/client, so --omit=dev alone would keep them.
RUN npm prune --omit=dev --legacy-peer-deps --ignore-scripts
RUN npm rebuild better-sqlite3

FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
COPY --from=dependencies /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY prisma /app/prisma
COPY package.json LICENSE NOTICE /app/
# Parlour keeps parlour.db, and looks for word-list.txt, in its working directory.
WORKDIR /data
RUN chown 1000:1000 .
VOLUME /data
# The image's user "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
# No shell and no npm in between: Node is PID 1 and gets the SIGTERM of `docker stop`.
CMD ["node", "/app/dist/main.js"]
