// The interactive API reference. Its validator badge is off, as it would call an outside host.

/** @type {any} */ (window).SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  tagsSorter: "alpha",
  validatorUrl: null,
});
