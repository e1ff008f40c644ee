"""Commands that measure the product. docs/measurements.md holds their current figures."""
