"""The load generator: real games over sockets, measured beside a bare relay. docs/measurements.md has the method."""
