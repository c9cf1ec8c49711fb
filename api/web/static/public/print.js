// A page that was asked for in order to print it.

addEventListener("load", () => print());
