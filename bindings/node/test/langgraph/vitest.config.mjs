// Vitest would load the linked package's ES modules in its own way, and so have each of its classes twice.
export default { test: { globals: true, server: { deps: { external: [/bindings\/node\/dist/] } } } };
