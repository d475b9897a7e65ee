// The server's answer was no page to follow the opening. This time the browser gets it as it is.
location.reload();
