"""The load generator: real games over sockets, measured beside a bare relay. docs/hosting.md gives the method."""
