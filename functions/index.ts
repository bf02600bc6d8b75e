import { Hono } from "hono";
import { type AppEnv, getBaseUrl } from "./http/context.ts";
import { handleError } from "./http/errors.ts";
import { handlePreflight } from "./http/headers.ts";
import { getLanguageHeaders, negotiateLocale } from "./http/language.ts";
import { RequestError } from "./http/request-error.ts";
import { createPageResponse } from "./http/responses.ts";
import { renderReferencePage } from "./pages/reference.tsx";
import { HOME_PATHS, handleHome, handleLocalizedHome } from "./routes/home.ts";
import { createOpenApiDocument, ROUTES } from "./routes/index.ts";
import { handleLanguageSwitch } from "./routes/language-switch.ts";
import { normalizeLinkUrl } from "./routes/links.ts";
import { warmUp } from "./routes/warm-up.ts";

const app = new Hono<AppEnv>();
/** Responds 404 or 405. In `app`, its catch-all handlers would keep every request off Hono's single-handler path. */
const fallback = new Hono<AppEnv>();

app.options("*", handlePreflight);
app.get("/", handleHome);
app.get(HOME_PATHS.zh, (context) => handleLocalizedHome(context, "zh"));
app.post("/language", handleLanguageSwitch);
app.on("GET", ["/solve", "/language"], (context) => context.redirect("/", 303));
app.get("/reference", (context) => {
  const locale = negotiateLocale(context);
  const page = renderReferencePage(createOpenApiDocument(locale), getBaseUrl(context), locale);
  return createPageResponse(page, getLanguageHeaders(locale));
});
for (const path of ["/p/:packed", "/s/:id"]) {
  app.get(path, ({ req, env }, next) => {
    const url = normalizeLinkUrl(req.url);
    return url === req.url ? next() : app.fetch(new Request(url, req.raw), env);
  });
}
for (const [route, handler] of ROUTES) {
  // Handlers validate by their routes' schemas. The library's middleware is slower, and has no limit on a body's size.
  app.on(route.method, route.getRoutingPath(), handler);
  fallback.all(route.getRoutingPath(), (context) => {
    const method = route.method.toUpperCase();
    context.res.headers.set("Allow", method);
    throw new RequestError(405, { id: "wrongMethod", path: route.path, method });
  });
}
fallback.notFound(() => {
  throw new RequestError(404, { id: "unknownPath" });
});
app.notFound(({ req, env }) => fallback.fetch(req.raw, env));
for (const router of [app, fallback]) {
  router.onError(async (error, context) => {
    // The assignment keeps the headers that the handler has set.
    context.res = await handleError(error, context);
    return context.res;
  });
}

warmUp(app);

export default app;
