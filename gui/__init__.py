"""The MelonLab application. docs/architecture.md describes its layers."""
