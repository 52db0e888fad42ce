title: Probe
description: Prints what templates are given.
base_url: https://example.org/probe/
server: wss://example.org/queue
image: dot.svg
colors: {accent: "#7a2e12"}
extra: {club: North, seats: 8}
