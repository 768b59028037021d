"""Works out the figures of the strategy pages from the engines."""
