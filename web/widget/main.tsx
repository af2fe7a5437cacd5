console.debug("Handoff Desk");
