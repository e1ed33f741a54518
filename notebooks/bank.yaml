# A bank's team, over team/core/defaults.yaml. The notebook adds each agent's tool.
fallback: customer

agents:
  customer:
    description: who the customer is, and their account id
    prompt: You identify a bank's customer. Call the function; never answer from memory.
  investment:
    description: investment balances
    prompt: You report investment balances. Call the function with the account id.
    needs: [customer]
  savings:
    description: savings balances
    prompt: You report savings balances. Call the function with the account id.
    needs: [customer]

guardrails:
  most_specialists: 10
  checked_arguments: [account_id]
