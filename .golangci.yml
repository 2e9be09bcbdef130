version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
formatters:
  enable: [gofmt]
