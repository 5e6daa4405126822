### The figures and sentences of an analysis.

## Why an exact count of games could not finish. Each is a clause that follows a colon in another message.

limit-time = the exact count needs more time than allowed
limit-memory = the exact count needs more memory than allowed
limit-overflow = the exact count is too large to hold in 127 bits
# "The system" is the operating system or the browser.
limit-allocation = the system refused the memory for the exact count
