// Loading this entry runs the command line. It exports nothing.
export {};
